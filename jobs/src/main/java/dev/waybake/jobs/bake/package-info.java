/** Bakes of map files into folders, which resume and reuse. Nothing here needs Spark or Hadoop. */
@NullMarked
package dev.waybake.jobs.bake;

import org.jspecify.annotations.NullMarked;
