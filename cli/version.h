#ifndef CLI_VERSION_H
#define CLI_VERSION_H

/* `make dist` reads this line. */
#define COLLIDE_VERSION "1.0.0"

#endif
