fillers: hum
