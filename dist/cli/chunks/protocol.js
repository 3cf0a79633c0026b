"use strict";function e({instructions:e,format:t},n){return n?e:`${e}

Answer only with JSON of this schema: ${JSON.stringify(t.schema)}`}Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return e}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return 16e3}});