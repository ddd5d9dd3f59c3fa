main =
    .host = Example Library
    .notice-kerho = The chess club meets on Thursdays at 5 pm.
    .notice-juhannus = The library is closed for Midsummer, 25–27 June.
kesaturnaus = Summer tournament
    .note = Saturday 12 June
    .kutsu = The summer tournament is in the library hall at noon on Saturday 12 June. Anyone who knows the moves is welcome. Sign up at the desk.
