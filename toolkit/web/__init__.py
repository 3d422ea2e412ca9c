"""The JavaScript and CSS that draw a screen's frames, in every host."""
