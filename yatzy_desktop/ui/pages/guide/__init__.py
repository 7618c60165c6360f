"""The guide: the rules in force, the keys, and common advice weighed by the solver."""
