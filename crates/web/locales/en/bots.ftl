bot-level = { $level ->
        [1] Beginner
        [2] Amateur
        [3] Expert
        [4] Master
       *[5] Grandmaster
    }
