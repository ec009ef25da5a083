# In the order of the pipeline: a folder may use only those before it.
marrow_add_folders(neural base mesh cloud volume skeleton inference skin motion rig io locate freeform label preset detail
                   style edit pipeline training)
