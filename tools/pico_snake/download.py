"""Files that are fetched once and then kept in the user's cache."""

import http.client
import urllib.request
from collections.abc import Callable

from platformdirs import user_cache_path

from pico_snake import UserError


def download(url: str, check: Callable[[bytes], object], option: str) -> bytes:
    """`check` raises UserError for wrong contents. `option` takes the file in place of a download."""
    cached = user_cache_path("pico-snake", appauthor=False) / url.rpartition("/")[2]
    try:
        data = cached.read_bytes()
        check(data)
    except (OSError, UserError):
        try:
            with urllib.request.urlopen(url, timeout=30) as response:
                data = response.read()
        except (OSError, http.client.HTTPException) as error:
            raise UserError(
                f"could not download {url} ({error}); go online, or pass it with {option} FILE"
            ) from None
        check(data)
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(data)
    return data
