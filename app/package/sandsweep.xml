<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandsweep">
    <comment>Sandsweep project</comment>
    <comment xml:lang="zh_CN">Sandsweep 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="sandsweep"/>
    <glob pattern="*.sandsweep"/>
  </mime-type>
</mime-info>
