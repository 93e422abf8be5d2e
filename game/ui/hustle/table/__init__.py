"""The Hustle's table: the guests, the pit boss, and the choice between revealing and swapping."""
