"""Computer players of whole nights, for par, for the bots' marks and for measuring the balance."""
