"""The classroom as an app in the browser, with no notebook."""
