// A state of a caller's own space, on a page: its name.
'use strict';

views.name = (stage, { values, labels }) => {
  const name = make(stage, 'pre', 'name');
  return {
    change() {},
    show() {
      name.textContent = labels[values[1]];
    },
  };
};
