"""The felt and what moves on it. It is fed updates, and any mode can show it."""
