"""The browser client. This file lets `importlib.resources` find it inside the wheel."""
