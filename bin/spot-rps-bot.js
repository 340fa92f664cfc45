#!/usr/bin/env node
import '../out/bot/code/index.js';
