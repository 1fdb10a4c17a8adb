/** Pictures of maps, routes and tables, drawn without the system's fonts. */
@NullMarked
package dev.waybake.jobs.picture;

import org.jspecify.annotations.NullMarked;
