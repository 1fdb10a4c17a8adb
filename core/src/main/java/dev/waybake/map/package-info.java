/** What goes into a bake: maps, terrain, links and profiles. */
@NullMarked
package dev.waybake.map;

import org.jspecify.annotations.NullMarked;
