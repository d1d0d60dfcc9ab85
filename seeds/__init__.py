"""Example records and teaching deals. This file puts them inside the wheel."""
