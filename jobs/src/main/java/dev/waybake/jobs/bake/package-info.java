/** A bake of map files into folders, whoever runs its tasks. Nothing here needs Spark or Hadoop. */
@NullMarked
package dev.waybake.jobs.bake;

import org.jspecify.annotations.NullMarked;
