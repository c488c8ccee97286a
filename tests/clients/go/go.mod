module programs

go 1.23

require septica v0.0.0

replace septica => ./client
