"""The window, the speakers and the language, as the operating system has them."""
