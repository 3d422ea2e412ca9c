"""The SVG builder, and the pieces and controls that several games draw."""
