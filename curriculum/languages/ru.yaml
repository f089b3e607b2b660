fillers: э
