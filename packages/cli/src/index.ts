import { runProgram } from './program';

runProgram(process.argv).then(code => {
  process.exitCode = code;
});
