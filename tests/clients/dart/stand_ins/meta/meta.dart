// Stands in for package:meta, which the generated client imports and does not use.
