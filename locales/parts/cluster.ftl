## cluster

