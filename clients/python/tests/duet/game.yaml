id: duet
title: Duet
actors: [ann, bob]
