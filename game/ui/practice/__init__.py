"""The screens for practising for a real table."""
