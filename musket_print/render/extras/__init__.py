"""The rest of the box: mats, tokens, aids, the tuck box and the calibration sheet."""
