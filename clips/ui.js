// Menu clips, written as game code. animc reads the clips out of it and runs nothing.
const BEAT = 120;
const PANEL = { width: 320, margin: 24 };
const OFF_SCREEN = -(PANEL.width + PANEL.margin);

const smooth = t => t * t * (3 - 2 * t);
const settle = t => 1 - Math.cos(t * 3 * Math.PI) * (1 - t) ** 3;

const slide = { duration: 3 * BEAT, loop: 'once' };

$.ready(() => {
  $.anim.clip('ui/menu-open', {
    ...slide,
    tracks: [
      { prop: 'x', keys: [{ t: 0, v: OFF_SCREEN }, { t: slide.duration, v: PANEL.margin, ease: settle }] },
      { prop: 'alpha', keys: [{ t: 0, v: 0 }, { t: 2 * BEAT, v: 1, ease: smooth }] },
      { type: 'visible', keys: [{ t: 0, v: true }] },
    ],
    events: [{ at: slide.duration, name: 'opened', call: 'focusFirstItem' }],
  });

  $.anim.clip('ui/menu-close', {
    ...slide,
    tracks: [
      { prop: 'x', keys: [{ t: 0, v: PANEL.margin }, { t: slide.duration, v: OFF_SCREEN, ease: 'backIn' }] },
      { type: 'visible', keys: [{ t: 0, v: true }, { t: slide.duration, v: false }] },
    ],
  });

  const sway = Math.PI / 60;
  $.anim.clip('ui/item-focus', {
    duration: 5 * BEAT,
    loop: 'pingpong',
    tracks: [
      { type: 'rotation', keys: [{ t: 0, v: -sway }, { t: 5 * BEAT, v: sway, ease: 'sineInOut' }] },
      { type: 'color', keys: [{ t: 0, v: 'white' }, { t: 5 * BEAT, v: 'yellow', ease: smooth }] },
    ],
  });

  $.anim.player('menu').target('#menu').play('ui/menu-open');
});
