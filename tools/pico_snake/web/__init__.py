"""The game in one web page, on MicroPython for WebAssembly."""
