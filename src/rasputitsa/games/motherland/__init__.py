"""Red Star Rising (RSR) and War for the Motherland (WFTM): two editions of one design.

Where a comment cites both, as in (7.9.4; 8.94), the case of Red Star Rising comes first.
"""
