let speed = 2;
const STEP = 300 / speed;
$.anim.clip('run', { duration: 2 * STEP });
