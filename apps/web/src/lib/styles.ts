// The styles that every page and the exported game share.

import '../app.css';
import './board/board.css';
import './share/frame.css';

import.meta.glob('./art/*.css', { eager: true });
