<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rootscope-recipe">
    <comment>Rootscope session</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.rootscope.Rootscope"/>
    <glob pattern="*.rootscope"/>
  </mime-type>
  <mime-type type="application/x-numpy-array">
    <comment>NumPy array</comment>
    <magic><match type="string" offset="0" value="\x93NUMPY"/></magic>
    <glob pattern="*.npy"/>
  </mime-type>
</mime-info>
