walk.bog: bogs**
