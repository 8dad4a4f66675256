"""The built-in plugins. Each sub-package uses the same hooks and entry points as a third party's."""
