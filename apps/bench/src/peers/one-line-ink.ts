import { render, Text } from 'ink';
import { createElement } from 'react';

render(createElement(Text, null, process.argv[2]));
