export { closePage } from './closePage';
export { eventually } from './eventually';
export { launchChromium } from './launchChromium';
export { makeFolder, writeFiles } from './folders';
export { ROOT, runCli, runNpm } from './runNpm';
export { startProduct, type Product } from './startProduct';
