"""Qt models and view models: the only importer of Qt."""
