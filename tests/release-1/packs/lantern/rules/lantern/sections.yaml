The Story: It is flavour.
Walking: ""
The Lantern: ""
