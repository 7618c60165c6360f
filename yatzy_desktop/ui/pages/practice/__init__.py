"""The Practice page: past mistakes as puzzles, and any position put to the coach."""
