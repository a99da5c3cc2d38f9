id: tally
title: Tally
tickRate: 50
actors: [ann, bob]
