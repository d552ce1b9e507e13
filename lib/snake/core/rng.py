"""The random numbers that a game's code stands for."""


class Random:
    """xorshift32, held in two halves because integers past 30 bits allocate on a Pico."""

    def __init__(self, seed: int) -> None:
        self.high = seed >> 16
        self.low = seed & 0xFFFF

    def below(self, limit: int) -> int:
        """Return the next output modulo `limit`, which is at most 16,384."""
        high = self.high
        low = self.low
        high ^= (high << 13 | low >> 3) & 0xFFFF  # x ^= x << 13
        low ^= low << 13 & 0xFFFF
        low ^= high >> 1  # x ^= x >> 17
        high ^= (high << 5 | low >> 11) & 0xFFFF  # x ^= x << 5
        low ^= low << 5 & 0xFFFF
        self.high = high
        self.low = low
        return (high % limit << 16 | low) % limit
