framework: unittest
tasks:
  even-median:
    request: fix the median being far too high when there is an even number of readings
    file: readings.py
    right: (ordered[middle - 1] + ordered[middle])
    wrong: ordered[middle - 1] + ordered[middle]
  cold-spikes:
    request: fix the -40 glitches from the outdoor sensor not being reported as outliers
    file: readings.py
    right: abs(value - centre)
    wrong: value - centre
