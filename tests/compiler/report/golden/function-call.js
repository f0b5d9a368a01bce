$.anim.clip('run', {
  duration: 600,
  events: [{ at: 300, name: 'step', call: () => $.sound.play('step') }],
});
