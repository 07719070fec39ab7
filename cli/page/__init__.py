"""The local page that `serve` starts. It shows the table's answers, and decides no rule."""
