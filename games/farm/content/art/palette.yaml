# The colours that all farm art shares. Each ramp runs from dark to light.
palette:
  farm:
    # Outline and drop shadow
    k: "#3a2530"
    _: "#2a1f3a40"
    # Leaves
    e: "#24483e"
    f: "#2f6b45"
    g: "#478f43"
    h: "#6db24a"
    i: "#98d05a"
    j: "#cde67e"
    # Evergreens
    A: "#3a8572"
    B: "#62b294"
    C: "#a2dcb8"
    # Earth, wood and sand
    a: "#50312f"
    b: "#714535"
    c: "#955e3c"
    d: "#b8814c"
    D: "#d6a765"
    s: "#e6c78a"
    S: "#f5e2b0"
    # Stone to white
    m: "#514a63"
    "n": "#78738a"
    o: "#a4a0ae"
    O: "#d2cdd0"
    w: "#fffaec"
    # Reds
    q: "#7f2a3a"
    r: "#bf3d3c"
    R: "#e8664e"
    p: "#f4a3a4"
    # Purples
    V: "#6b3d7c"
    P: "#ad5cab"
    # Orange to yellow
    t: "#c4602a"
    T: "#ee9036"
    "y": "#f8c845"
    "Y": "#fdeb8f"
    # Blues
    u: "#314678"
    v: "#3f70b2"
    x: "#509bd2"
    X: "#88cdea"
    z: "#d2eef6"
    # Skin
    L: "#df9a74"
    l: "#f8cda4"
