"""What the keys in the places of W, A, S, D and P type, by keyboard layout."""

PLACES = "WASDP"
LAYOUTS = {"english": "wasdp", "french": "zqsdp", "dvorak": ",aoel", "russian": "цфывз"}
