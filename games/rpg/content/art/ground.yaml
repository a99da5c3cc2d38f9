# Ground, walls, and the fringes that tiles cast over their neighbours.
sprite:
  grass:
    frames:
      a: { image: assets/ground.png, region: [0, 0, 16, 16] }
      b: { image: assets/ground.png, region: [16, 0, 16, 16] }
      c: { image: assets/ground.png, region: [32, 0, 16, 16] }
      d: { image: assets/ground.png, region: [48, 0, 16, 16] }
      e: { image: assets/ground.png, region: [64, 0, 16, 16] }
      f: { image: assets/ground.png, region: [80, 0, 16, 16] }
      g: { image: assets/ground.png, region: [96, 0, 16, 16] }
      h: { image: assets/ground.png, region: [112, 0, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 4 }, { frame: b, weight: 5 }, { frame: c, weight: 4 }, { frame: d, weight: 3 }, { frame: e, weight: 2 }, { frame: f, weight: 0.4 }, { frame: g, weight: 0.25 }, { frame: h, weight: 0.5 }], scatter: true }
  moss:
    frames:
      a: { image: assets/ground.png, region: [128, 0, 16, 16] }
      b: { image: assets/ground.png, region: [144, 0, 16, 16] }
      c: { image: assets/ground.png, region: [160, 0, 16, 16] }
      d: { image: assets/ground.png, region: [176, 0, 16, 16] }
      e: { image: assets/ground.png, region: [192, 0, 16, 16] }
      f: { image: assets/ground.png, region: [208, 0, 16, 16] }
      g: { image: assets/ground.png, region: [0, 16, 16, 16] }
      h: { image: assets/ground.png, region: [16, 16, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 4 }, { frame: b, weight: 4 }, { frame: c, weight: 4 }, { frame: d, weight: 3 }, { frame: e, weight: 2 }, { frame: f, weight: 0.3 }, { frame: g, weight: 0.6 }, { frame: h, weight: 0.4 }], scatter: true }
  flowers:
    frames:
      a: { image: assets/ground.png, region: [32, 16, 16, 16] }
      b: { image: assets/ground.png, region: [48, 16, 16, 16] }
      c: { image: assets/ground.png, region: [64, 16, 16, 16] }
      d: { image: assets/ground.png, region: [80, 16, 16, 16] }
      e: { image: assets/ground.png, region: [96, 16, 16, 16] }
      f: { image: assets/ground.png, region: [112, 16, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d, e, f], scatter: true }
  sand:
    frames:
      a: { image: assets/ground.png, region: [128, 16, 16, 16] }
      b: { image: assets/ground.png, region: [144, 16, 16, 16] }
      c: { image: assets/ground.png, region: [160, 16, 16, 16] }
      d: { image: assets/ground.png, region: [176, 16, 16, 16] }
      e: { image: assets/ground.png, region: [192, 16, 16, 16] }
      f: { image: assets/ground.png, region: [208, 16, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 5 }, { frame: b, weight: 5 }, { frame: c, weight: 4 }, { frame: d, weight: 3 }, { frame: e, weight: 0.25 }, { frame: f, weight: 0.15 }], scatter: true }
  path:
    frames:
      a: { image: assets/ground.png, region: [0, 32, 16, 16] }
      b: { image: assets/ground.png, region: [16, 32, 16, 16] }
      c: { image: assets/ground.png, region: [32, 32, 16, 16] }
      d: { image: assets/ground.png, region: [48, 32, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 3 }, { frame: b, weight: 3 }, { frame: c, weight: 3 }, d], scatter: true }
  cobble:
    frames:
      a: { image: assets/ground.png, region: [64, 32, 16, 16] }
      b: { image: assets/ground.png, region: [80, 32, 16, 16] }
      c: { image: assets/ground.png, region: [96, 32, 16, 16] }
      d: { image: assets/ground.png, region: [112, 32, 16, 16] }
      e: { image: assets/ground.png, region: [128, 32, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 3 }, { frame: b, weight: 3 }, { frame: c, weight: 3 }, { frame: d, weight: 3 }, e], scatter: true }
  sea:
    frames:
      a: { image: assets/ground.png, region: [144, 32, 16, 16] }
      b: { image: assets/ground.png, region: [160, 32, 16, 16] }
      c: { image: assets/ground.png, region: [176, 32, 16, 16] }
      d: { image: assets/ground.png, region: [192, 32, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d], seconds: 2.4 }
  shallows:
    frames:
      a: { image: assets/ground.png, region: [208, 32, 16, 16] }
      b: { image: assets/ground.png, region: [0, 48, 16, 16] }
      c: { image: assets/ground.png, region: [16, 48, 16, 16] }
      d: { image: assets/ground.png, region: [32, 48, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d], seconds: 2.4 }
  pool:
    frames:
      a: { image: assets/ground.png, region: [48, 48, 16, 16] }
      b: { image: assets/ground.png, region: [64, 48, 16, 16] }
      c: { image: assets/ground.png, region: [80, 48, 16, 16] }
      d: { image: assets/ground.png, region: [96, 48, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d], seconds: 3 }
  pier:
    frames:
      a: { image: assets/ground.png, region: [112, 48, 16, 16] }
      b: { image: assets/ground.png, region: [128, 48, 16, 16] }
      c: { image: assets/ground.png, region: [144, 48, 16, 16] }
    animations:
      idle: { frames: [a, b, c], scatter: true }
  boards:
    frames:
      a: { image: assets/ground.png, region: [160, 48, 16, 16] }
      b: { image: assets/ground.png, region: [176, 48, 16, 16] }
      c: { image: assets/ground.png, region: [192, 48, 16, 16] }
      d: { image: assets/ground.png, region: [208, 48, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d], scatter: true }
  rug: { frames: { idle: { image: assets/ground.png, region: [0, 64, 16, 16] } } }
  cave:
    frames:
      a: { image: assets/ground.png, region: [16, 64, 16, 16] }
      b: { image: assets/ground.png, region: [32, 64, 16, 16] }
      c: { image: assets/ground.png, region: [48, 64, 16, 16] }
      d: { image: assets/ground.png, region: [64, 64, 16, 16] }
      e: { image: assets/ground.png, region: [80, 64, 16, 16] }
      f: { image: assets/ground.png, region: [96, 64, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 4 }, { frame: b, weight: 4 }, { frame: c, weight: 3 }, d, e, { frame: f, weight: 0.4 }], scatter: true }
  flags:
    frames:
      a: { image: assets/ground.png, region: [112, 64, 16, 16] }
      b: { image: assets/ground.png, region: [128, 64, 16, 16] }
      c: { image: assets/ground.png, region: [144, 64, 16, 16] }
      d: { image: assets/ground.png, region: [160, 64, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d], scatter: true }
  silk:
    frames:
      a: { image: assets/ground.png, region: [176, 64, 16, 16] }
      b: { image: assets/ground.png, region: [192, 64, 16, 16] }
      c: { image: assets/ground.png, region: [208, 64, 16, 16] }
    animations:
      idle: { frames: [a, b, c], scatter: true }
  rock:
    frames:
      a: { image: assets/ground.png, region: [0, 80, 16, 16] }
      b: { image: assets/ground.png, region: [16, 80, 16, 16] }
      c: { image: assets/ground.png, region: [32, 80, 16, 16] }
    animations:
      idle: { frames: [a, b, c], scatter: true }
  rock-face:
    frames:
      a: { image: assets/ground.png, region: [48, 80, 16, 16] }
      b: { image: assets/ground.png, region: [64, 80, 16, 16] }
      c: { image: assets/ground.png, region: [80, 80, 16, 16] }
      d: { image: assets/ground.png, region: [96, 80, 16, 16] }
    animations:
      idle: { frames: [{ frame: a, weight: 3 }, { frame: b, weight: 3 }, { frame: c, weight: 3 }, { frame: d, weight: 0.6 }], scatter: true }
  cliff:
    frames:
      a: { image: assets/ground.png, region: [112, 80, 16, 16] }
      b: { image: assets/ground.png, region: [128, 80, 16, 16] }
      c: { image: assets/ground.png, region: [144, 80, 16, 16] }
      d: { image: assets/ground.png, region: [160, 80, 16, 16] }
      e: { image: assets/ground.png, region: [176, 80, 16, 16] }
    animations:
      idle: { frames: [a, b, c, d, e], scatter: true }
  plaster: { frames: { idle: { image: assets/ground.png, region: [192, 80, 16, 16] } } }
  window: { frames: { idle: { image: assets/ground.png, region: [208, 80, 16, 16] } } }
  wainscot: { frames: { idle: { image: assets/ground.png, region: [0, 96, 16, 16] } } }
  thicket:
    frames:
      a: { image: assets/ground.png, region: [16, 96, 16, 16] }
      b: { image: assets/ground.png, region: [32, 96, 16, 16] }
      c: { image: assets/ground.png, region: [48, 96, 16, 16] }
    animations:
      idle: { frames: [a, b, c], scatter: true }
  grass-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 112, 16, 16], corner: [-8, -8] } } }
  grass-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 112, 16, 16], corner: [-8, -8] } } }
  moss-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 128, 16, 16], corner: [-8, -8] } } }
  moss-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 128, 16, 16], corner: [-8, -8] } } }
  sand-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 144, 16, 16], corner: [-8, -8] } } }
  sand-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 144, 16, 16], corner: [-8, -8] } } }
  path-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 160, 16, 16], corner: [-8, -8] } } }
  path-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 160, 16, 16], corner: [-8, -8] } } }
  shallows-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 176, 16, 16], corner: [-8, -8] } } }
  shallows-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 176, 16, 16], corner: [-8, -8] } } }
  cobble-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 192, 16, 16], corner: [-8, -8] } } }
  cobble-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 192, 16, 16], corner: [-8, -8] } } }
  pier-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 208, 16, 16], corner: [-8, -8] } } }
  pier-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 208, 16, 16], corner: [-8, -8] } } }
  rock-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 224, 16, 16], corner: [-8, -8] } } }
  rock-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 224, 16, 16], corner: [-8, -8] } } }
  cave-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 240, 16, 16], corner: [-8, -8] } } }
  cave-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 240, 16, 16], corner: [-8, -8] } } }
  silk-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 256, 16, 16], corner: [-8, -8] } } }
  silk-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 256, 16, 16], corner: [-8, -8] } } }
  beam-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 272, 16, 16], corner: [-8, -8] } } }
  beam-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 272, 16, 16], corner: [-8, -8] } } }
  rug-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 288, 16, 16], corner: [-8, -8] } } }
  rug-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 288, 16, 16], corner: [-8, -8] } } }
  thicket-edge-1: { frames: { idle: { image: assets/ground.png, region: [0, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-2: { frames: { idle: { image: assets/ground.png, region: [16, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-3: { frames: { idle: { image: assets/ground.png, region: [32, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-4: { frames: { idle: { image: assets/ground.png, region: [48, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-5: { frames: { idle: { image: assets/ground.png, region: [64, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-6: { frames: { idle: { image: assets/ground.png, region: [80, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-7: { frames: { idle: { image: assets/ground.png, region: [96, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-8: { frames: { idle: { image: assets/ground.png, region: [112, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-9: { frames: { idle: { image: assets/ground.png, region: [128, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-10: { frames: { idle: { image: assets/ground.png, region: [144, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-11: { frames: { idle: { image: assets/ground.png, region: [160, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-12: { frames: { idle: { image: assets/ground.png, region: [176, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-13: { frames: { idle: { image: assets/ground.png, region: [192, 304, 16, 16], corner: [-8, -8] } } }
  thicket-edge-14: { frames: { idle: { image: assets/ground.png, region: [208, 304, 16, 16], corner: [-8, -8] } } }
