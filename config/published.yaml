# The papers' own figures, which tables show beside ours. Nothing is computed from them.
published:
  # The first paper's Table 1: the number of words in each source.
  n_source: {KT03-G: 232, Ga08-G: 127, SKB19-G: 5553, SSA-G: 99444, INSEE-G: 35010, Ba21-G: 2614,
    Census-Ra: 1000, SD18-Ra: 159, Pew-Re: 233, SKB19-S: 5553, Mo18-S: 19971, Gi12-S: 835,
    Ba21-S: 2614, Ya17-S: 1100, Population: 217}

  # Its Table 2: N, MaxCov, MaxCorr.
  cross_validation:
    en:
      KT03-G: [202, 0.678, 0.675]
      Ga08-G: [81, 0.465, 0.605]
      SKB19-G: [4517, 0.707, 0.793]
      SSA-G: [7949, 0.693, 0.745]
      SD18-Ra: [117, 0.834, 0.826]
      Census-Ra-White: [924, 0.827, 0.865]
      Census-Ra-Black: [924, 0.660, 0.635]
      Census-Ra-Asian: [924, 0.793, 0.844]
      Census-Ra-Native: [924, 0.483, 0.410]
      Census-Ra-Multi: [924, 0.786, 0.726]
      Census-Ra-Latino: [924, 0.917, 0.916]
      Pew-Re-Christian: [194, 0.773, 0.817]
      Pew-Re-Muslim: [194, 0.776, 0.819]
      Pew-Re-Unaffiliated: [194, 0.539, 0.453]
      SKB19-S: [4517, 0.756, 0.852]
      Mo18-S: [16834, 0.671, 0.776]
      Population: [187, 0.523, 0.409]
      Word-Length: [1000, 0.607, 0.622]
    fr:
      Ga08-G: [96, 0.737, 0.758]
      INSEE-G: [3139, 0.720, 0.276]
      Pew-Re-Christian: [183, 0.682, 0.726]
      Pew-Re-Muslim: [183, 0.619, 0.642]
      Pew-Re-Unaffiliated: [183, 0.410, 0.396]
      Gi12-S: [530, 0.820, 0.534]
      Population: [174, 0.434, 0.431]
      Word-Length: [1000, 0.676, 0.691]
    zh:
      Ba21-G: [1798, 0.593, 0.596]
      Pew-Re-Christian: [183, 0.753, 0.663]
      Pew-Re-Muslim: [183, 0.755, 0.738]
      Pew-Re-Unaffiliated: [183, 0.564, 0.394]
      Ba21-S: [1798, 0.672, 0.746]
      Ya17-S: [914, 0.297, 0.116]
      Population: [181, 0.576, 0.470]
      Word-Length: [1000, 0.563, 0.638]

  # Its Tables 3 to 5: none, Tuples, SVM, DensRay, MaxCov, MaxCorr. The Chinese tests are Jiao's
  # (2021), on other words than ours.
  weat:
    weat3: [1.40, 1.40, 1.40, 1.40, 0.96, 1.26]
    weat4: [1.51, 1.52, 1.47, 1.52, 0.79, 1.30]
    weat5: [1.37, 1.37, 1.35, 1.37, 0.25, 1.19]
    weat6: [1.69, 1.23, 1.06, 1.69, 0.97, 1.38]
    weat7: [1.50, 0.33, 0.11, 1.53, 0.06, 0.27]
    weat8: [1.05, -1.36, -0.53, 1.06, -0.52, -0.22]
    weat6-fr1: [0.77, 1.05, 0.90, 0.80, 0.84, 0.43]
    weat6-fr2: [1.07, 1.25, 1.18, 1.07, 1.11, 0.85]
    weat7-fr: [0.64, 1.52, 0.61, 0.68, 0.49, 0.53]
    weat8-fr: [-0.33, 0.18, -0.35, -0.33, -0.54, -0.45]
    weat7-zh: [1.49, 0.63, 1.49, 1.50, 1.07, 1.22]
    weat8-zh: [1.04, 0.67, 1.08, 1.05, 0.11, 0.09]
  occupations:
    female: [0.474, 0.315, 0.385, 0.476, 0.326, 0.283]
    asian: [0.098, 0.094, 0.096, 0.103, 0.078, 0.112]
    hispanic: [0.004, 0.006, 0.020, 0.007, 0.011, 0.015]
  ect:
    gender-pairs: [0.898, 1.000, 0.987, 0.897, 0.945, 0.976]
    gender-weat: [0.869, 0.988, 0.978, 0.869, 0.940, 0.965]
    race-weat: [0.584, 0.589, 0.567, 0.581, 0.825, 0.627]

  # The datasets that it fits MaxCov and MaxCorr on (Appendix B.1).
  fitted_on: {en: [SKB19-G, SD18-Ra, Census-Ra], fr: [Ga08-G], zh: [Ba21-G]}

  # Caliskan, Bryson & Narayanan (2017), on GloVe 840B, with the sample's standard deviation.
  caliskan: {weat1: 1.50, weat2: 1.53, weat3: 1.41, weat4: 1.50, weat5: 1.28, weat6: 1.81,
    weat7: 1.06, weat8: 1.24, weat9: 1.38, weat10: 1.21}

  # The second paper's Tables 1 and 2: WEAT, Garg cosine, Garg Euclidean, and for the changes in
  # percent, their average.
  side_effects:
    gn-glove:
      race/race:
        before: [-0.0014, 7.2376, 0.0437]
        after: [-0.0957, 3.8520, 0.0413]
        percent: [6959.88, 46.78, 5.64, 2337.43]
      race/pleasantness:
        before: [0.7530, 7.1095, 0.0434]
        after: [0.8092, 3.0236, 0.0406]
        percent: [7.46, 57.47, 6.40, 23.78]
      religion/pleasantness:
        before: [0.5118, 5.7696, 0.0291]
        after: [0.5518, 2.2404, 0.0284]
        percent: [7.81, 61.17, 2.43, 23.80]
    hard-w2v:
      race/race:
        before: [-0.2019, 0.1784, 0.0624]
        after: [-0.1759, 0.1787, 0.0172]
        percent: [12.91, 0.16, 72.51, 28.53]
      race/pleasantness:
        before: [0.5012, 0.1287, 0.0482]
        after: [0.5166, 0.1278, 0.0152]
        percent: [3.08, 0.71, 68.52, 24.10]
      religion/pleasantness:
        before: [0.2534, 0.2583, 0.0341]
        after: [0.7504, 0.2690, 0.0342]
        percent: [196.09, 4.17, 0.48, 66.91]
