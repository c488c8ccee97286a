"""The cards as players know them: their names and their pictures, in each deck."""
